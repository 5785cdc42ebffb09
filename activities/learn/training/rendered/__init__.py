"""Labelled screens that Chromium renders from other people's component libraries and pages."""

"""The driver for a phone behind an Appium server, on plain W3C WebDriver."""

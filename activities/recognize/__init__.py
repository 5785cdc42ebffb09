"""From a screenshot and a UI tree to elements and a page."""

"""A stand-in for an Appium server with its UiAutomator2 driver, written from their source."""

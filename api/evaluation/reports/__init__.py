"""A report as a table, a web page and JUnit XML."""

"""Server settings, the change log, stopping a table and exporting records."""

"""Importing, finding, reading, editing and exporting documents."""

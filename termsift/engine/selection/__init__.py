"""Methods that rank terms."""

"""Every workaround for Textual and for real terminals."""

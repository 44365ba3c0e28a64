"""All that is kept on flash: logs, documents, and the pack of words and fonts."""

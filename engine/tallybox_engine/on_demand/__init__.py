"""Parts of the engine that are loaded only while they are in use."""

"""The computer's gunners. They read the yard and return a person's intents."""

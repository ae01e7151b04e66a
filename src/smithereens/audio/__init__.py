"""Sound, synthesised from recipes in TOML. Nothing here touches a device."""

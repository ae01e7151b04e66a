"""What views draw with. Nothing here touches a window: a frame is only a list of things to draw."""

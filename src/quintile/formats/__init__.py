"""Text and images in and out: pastes, trees, screenshots, JSON."""

"""The numbers behind the Learn page, computed by the real rules and the real solver."""

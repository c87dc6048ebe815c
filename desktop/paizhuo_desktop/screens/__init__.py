"""The screens, and the sheets that lie over them."""

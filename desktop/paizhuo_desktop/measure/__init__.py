"""The app measures itself, so that a frozen build can be measured too."""

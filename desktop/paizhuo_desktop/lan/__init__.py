"""Playing over the home network."""

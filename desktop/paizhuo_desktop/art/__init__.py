"""Colours, type and drawing. Lengths are design units: pixels of a 1600 × 900 window."""

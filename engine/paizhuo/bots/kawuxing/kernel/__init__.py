"""The Kawuxing simulator, which mypyc compiles."""

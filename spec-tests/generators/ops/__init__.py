"""One module for each family of ops. Every function marked `@generator` yields vectors."""

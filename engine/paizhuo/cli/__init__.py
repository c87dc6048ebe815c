"""The `paizhuo-cli` command."""

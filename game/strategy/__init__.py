"""The one model of poker that the opponents play by and the coach judges by."""

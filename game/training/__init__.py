"""Getting better: the first lesson, drills and the daily deal, for both front ends."""

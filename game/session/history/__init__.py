"""Every finished hand, and what can be learnt from them. In the order to read it:

hands, spots                  what is kept: a hand, and each of its graded decisions
schema, database, upgrades    the rows, the file, and the files of earlier versions
store                         `History`: all the writes and queries, as plain calls
importing, exporting          hands from and to other programs
grading                       the coach's first estimates, then solved grades
leaks, progress, reports      what the player is told
historian                     the one asynchronous boundary, for callers that must not wait
"""

FILE_NAME = "history.sqlite3"

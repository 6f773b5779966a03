// The backup that was being restored, and where the graph before it is kept.
MATCH (restore:Restore)
RETURN restore.backup, restore.kept

// While this node exists, every command but `db restore` refuses the graph.
MERGE (restore:Restore)
SET restore.backup = $backup, restore.kept = $kept

// The restored graph is whole.
MATCH (restore:Restore)
DELETE restore

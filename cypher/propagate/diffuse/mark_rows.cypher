// Note where each node's neighbours start in its block's lists. A row is [block, first number, starts].
UNWIND $rows AS row
MATCH (block) WHERE id(block) = row[0]
SET block.first = row[1], block.starts = row[2]

-- Room to join the lines in memory, and costs that fit a table which has just been read.
SET LOCAL work_mem = '256MB';
SET LOCAL random_page_cost = 0.5;
SET LOCAL seq_page_cost = 0.5;
-- The planner takes nearly every row to differ, and so would not compare a table's own rows in parallel.
SET LOCAL parallel_tuple_cost = 0.005

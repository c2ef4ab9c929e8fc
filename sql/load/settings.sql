-- Room to join the lines in memory, and a cost of index probes that fits a table which has just been read.
SET LOCAL work_mem = '256MB';
SET LOCAL random_page_cost = 0.5;
SET LOCAL seq_page_cost = 0.5

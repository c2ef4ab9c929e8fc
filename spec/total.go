package spec

// Total adds up the row counts of tables.
func Total(tables []TableResult) TableResult {
	var total TableResult
	for _, table := range tables {
		total.Read += table.Read
		total.Inserted += table.Inserted
		total.Updated += table.Updated
		total.Deleted += table.Deleted
		total.Unchanged += table.Unchanged
		total.Unmatched += table.Unmatched
		total.Rejected += table.Rejected
	}
	return total
}

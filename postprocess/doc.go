// Package postprocess hands the changes in a table's log to handlers: SQL, webhooks, Go functions, and derive,
// which keeps columns or a table in step by rules.
//
// A consumer is a handler with a position in the log. [Install] creates consumers, [Run] works until they have caught
// up, and [Follow] keeps going. Any number of processes may do so at once.
//
// Each batch is one transaction, which moves the position along with whatever the handler writes. So effects in the
// database happen exactly once, and effects outside it at least once. A batch goes through these stages:
//
//	fill      whole transactions, a part of a large one, existing rows or dead letters go into a temp table
//	settle    changes are netted by key or put in the order of writing, and filtered
//	deliver   the handler runs; where it refuses, halving finds the changes at fault
//	bury      those become dead letters, unless it is the handler that is broken
package postprocess

// Package faults has only tests. They run each command as a child process, hold it at a known point in its work,
// break something, and judge what is left with plain SQL:
//
//   - the database and the output folder are in the old state or the new, or between them where work commits in parts;
//   - the exit code, the message and the ledger say which;
//   - the next run succeeds, ends in the new state, and leaves nothing behind.
//
// Each test is one fault, with a subtest for each command. They need Linux, and always start their own servers.
// Those of a full disk have the build tag tools, as they mount a small one in a user namespace.
package faults

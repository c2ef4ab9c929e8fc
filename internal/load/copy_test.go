package load

import "testing"

func TestLineMapFindsEveryLineInFewBytes(t *testing.T) {
	lines := []int64{2, 3, 4, 9, 11, 12, 5_000_000_000}
	for len(lines) < 1000 {
		lines = append(lines, lines[len(lines)-1]+4)
	}
	var sent lineMap
	for _, line := range lines {
		sent.add(line)
	}
	for i, want := range append(lines, 0) {
		if got := sent.line(int64(i + 1)); got != want {
			t.Fatalf("line %d of the COPY is %d, want %d", i+1, got, want)
		}
	}
	if len(sent.jumps) > 3*len(lines) {
		t.Errorf("%d lines take %d bytes", len(lines), len(sent.jumps))
	}
}

package spec

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Place is a line of a file.
type Place struct {
	File string
	// Line counts from 1. It is zero for the file as a whole.
	Line int64
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.FormatInt(p.Line, 10)
}

// UsageError is a wrong option or config.
type UsageError struct {
	// Place is where in the config, if that is known.
	Place   Place
	Message string
}

// Usagef returns a UsageError that has no place.
func Usagef(format string, args ...any) error { return Place{}.Usagef(format, args...) }

// Usagef returns a UsageError at this place.
func (p Place) Usagef(format string, args ...any) error {
	return &UsageError{Place: p, Message: fmt.Sprintf(format, args...)}
}

func (e *UsageError) Error() string {
	if e.Place.File == "" {
		return e.Message
	}
	return e.Place.String() + ": " + e.Message
}

// RefusedError says that a guard stopped the work before it changed anything.
type RefusedError struct {
	// Guard names the option that lifts the refusal, such as max_delete. It is empty where none does.
	Guard string
	// Table is the table of the load that was refused, if one was.
	Table   string
	Message string
}

// Refusef returns a RefusedError.
func Refusef(guard, format string, args ...any) error {
	return &RefusedError{Guard: guard, Message: fmt.Sprintf(format, args...)}
}

func (e *RefusedError) Error() string { return e.Message }

// PartialError says that the work stopped after some of it had committed. Running it again resumes it.
type PartialError struct{ Err error }

func (e *PartialError) Error() string {
	return strings.TrimSuffix(e.Err.Error(), ".") + "; part of the work is committed: run it again to resume"
}

func (e *PartialError) Unwrap() error { return e.Err }

// ErrFateUnknown says that the work is either committed whole or not at all, and that there is no telling which.
var ErrFateUnknown = errors.New("the connection was lost during COMMIT, and it is unknown whether that happened")

// LineError is a fault in one line of a source.
type LineError struct {
	Place Place
	// Field is empty where the fault is in the line as a whole.
	Field string
	// Reason quotes the value, and names the option that settles it if one does.
	Reason string
}

func (e *LineError) Error() string {
	var text strings.Builder
	text.WriteString(e.Place.String())
	if e.Field != "" {
		fmt.Fprintf(&text, ": field %q", e.Field)
	}
	return text.String() + ": " + e.Reason
}

// Locate gives this place to a UsageError inside err that has none, and returns err.
func (p Place) Locate(err error) error {
	if usage, ok := errors.AsType[*UsageError](err); ok && usage.Place.File == "" {
		usage.Place = p
	}
	return err
}

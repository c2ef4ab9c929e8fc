package pg

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// The SQLSTATEs that callers act on.
const (
	InvalidParameterValue = "22023"
	ForeignKeyViolation   = "23503"
	UniqueViolation       = "23505"
	SerializationFailure  = "40001"
	DeadlockDetected      = "40P01"
	InsufficientPrivilege = "42501"
	LockNotAvailable      = "55P03"
)

// ServerError returns the server's error inside err, or nil.
func ServerError(err error) *pgconn.PgError {
	serverErr, _ := errors.AsType[*pgconn.PgError](err)
	return serverErr
}

// Code returns the SQLSTATE of err, or "" where it is not the server's.
func Code(err error) string {
	if serverErr := ServerError(err); serverErr != nil {
		return serverErr.Code
	}
	return ""
}

// IsAboutData reports whether a value caused err: a data exception or a broken constraint.
func IsAboutData(err error) bool {
	code := Code(err)
	return strings.HasPrefix(code, "22") || strings.HasPrefix(code, "23")
}

// IsPassing reports whether the same work may succeed later: a lost connection, a restart, a lock or a deadlock.
func IsPassing(err error) bool {
	const tooManyConnections = "53300"
	code := Code(err)
	return isConnectionLoss(err) || IsLockTrouble(err) || code == SerializationFailure || code == tooManyConnections
}

// IsLockTrouble reports whether err is a lock time-out or a deadlock.
func IsLockTrouble(err error) bool {
	code := Code(err)
	return code == LockNotAvailable || code == DeadlockDetected
}

func isConnectionLoss(err error) bool {
	_, isConnect := errors.AsType[*pgconn.ConnectError](err)
	if serverErr := ServerError(err); serverErr != nil {
		// A session also ends for a time-out of its transaction, or a disk too full for the WAL.
		endsSession := serverErr.SeverityUnlocalized == "FATAL" || serverErr.SeverityUnlocalized == "PANIC"
		return strings.HasPrefix(serverErr.Code, "08") || strings.HasPrefix(serverErr.Code, "57P") || endsSession && !isConnect
	}
	if errors.Is(err, context.Canceled) {
		return false
	}
	_, isNetwork := errors.AsType[*net.OpError](err)
	return isNetwork || isConnect || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// lostError says what a bare "unexpected EOF" does not: that it was the database's, and not a file's.
type lostError struct{ cause error }

func (e lostError) Error() string { return "the connection was lost: " + e.cause.Error() }
func (e lostError) Unwrap() error { return e.cause }

// noteLoss marks err where it has cost tx its connection.
func noteLoss(tx pgx.Tx, err error) error {
	if _, isNoted := errors.AsType[lostError](err); isNoted || !isConnectionLoss(err) || !tx.Conn().IsClosed() {
		return err
	}
	return lostError{err}
}

// Explain words the server's error inside err for a person. pgx leaves out the detail and the hint, which hold
// the key and the way out.
func Explain(err error) error {
	serverErr := ServerError(err)
	if serverErr == nil || !strings.Contains(err.Error(), serverErr.Error()) {
		return err
	}
	return &explained{cause: err, text: strings.Replace(err.Error(), serverErr.Error(), Message(serverErr), 1)}
}

// Message is the server's message with its detail and hint.
func Message(err *pgconn.PgError) string {
	text := err.Message
	for _, more := range []string{err.Detail, err.Hint, unfitAdvice(err)} {
		if more != "" {
			text = strings.TrimSuffix(text, ".") + ". " + more
		}
	}
	return text
}

type explained struct {
	cause error
	text  string
}

func (e *explained) Error() string { return e.text }
func (e *explained) Unwrap() error { return e.cause }

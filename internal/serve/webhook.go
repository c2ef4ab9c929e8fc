package serve

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/internal/status"
)

const (
	notifyTimeout = 10 * time.Second
	// longestText is under what Slack shows of one message.
	longestText = 3000
)

// message is what notify posts. Slack and its imitators read text, and pass over the rest.
type message struct {
	Text    string `json:"text"`
	Subject string `json:"subject"`
	// State is "problem" or "recovered".
	State string `json:"state"`
}

func newMessage(database string, finding status.Finding) message {
	state, news := "problem", secret.Scrub(finding.Problem)
	if finding.Problem == "" {
		state, news = "recovered", "recovered"
	}
	text := fmt.Sprintf("[pgdifflog, %s] %s: %.*s", database, finding.Subject, longestText, news)
	// An error can quote a file's text, which must not become a link or <!channel>.
	text = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
	return message{Text: text, Subject: finding.Subject, State: state}
}

// post keeps the address out of its errors: the path of a webhook is its password.
func post(ctx context.Context, address string, m message) error {
	body, err := json.Marshal(m)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return errors.New("notify's url is not valid")
	}
	request.Header.Set("Content-Type", "application/json")
	client := http.Client{
		Timeout: notifyTimeout,
		// A followed redirect drops the body, and would pass for a delivery.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("notify: %w", errors.Unwrap(err)) // Do always wraps the cause with the URL
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("notify: the webhook answered %s", response.Status)
	}
	return nil
}

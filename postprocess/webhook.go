package postprocess

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

// longestRetryAfter keeps a wrong header from silencing a consumer for days.
const longestRetryAfter = time.Hour

// payload is the body of a request.
type payload struct {
	Consumer string   `json:"consumer"`
	Table    string   `json:"table"`
	Changes  []Change `json:"changes"`
}

// post sends one batch. Its errors name only the host, as the rest of a URL often is a secret.
func post(ctx context.Context, webhook *spec.Webhook, content payload) error {
	request, err := signedRequest(ctx, webhook, content)
	if err != nil {
		return err
	}
	client := http.Client{
		Timeout: cmp.Or(webhook.Timeout, spec.DefaultWebhookTimeout),
		// A redirect would turn the POST into a GET, or take rows and headers to a host that nobody named.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		if withURL, ok := errors.AsType[*url.Error](err); ok {
			err = withURL.Err
		}
		return &outage{err: fmt.Errorf("the webhook at %s did not answer: %w", request.URL.Host, err)}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // the status is the answer; the body only explains it
	status := response.StatusCode
	if status/100 == 2 {
		return nil
	}
	err = fmt.Errorf("the webhook at %s answered %d %s%s", request.URL.Host, status, http.StatusText(status), excerpt(body, request, webhook))
	switch {
	case status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge || status == http.StatusUnprocessableEntity:
		return Refuse(err)
	case status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout:
		return &outage{err: err, wait: retryAfter(response.Header.Get("Retry-After"))}
	}
	return err
}

// signedRequest follows Standard Webhooks: an HMAC-SHA256 of the message's id, the time and the body, joined by dots.
func signedRequest(ctx context.Context, webhook *spec.Webhook, content payload) (*http.Request, error) {
	key, err := signingKey(webhook.Secret)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(content)
	if err != nil {
		return nil, Refuse(err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, webhook.URL, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the webhook's URL is not valid")
	}
	digest := sha256.Sum256(body)
	id, now := fmt.Sprintf("msg_%x", digest[:16]), strconv.FormatInt(time.Now().Unix(), 10)
	signature := hmac.New(sha256.New, key)
	signature.Write([]byte(id + "." + now + "."))
	signature.Write(body)

	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "pgdifflog")
	for name, value := range webhook.Headers {
		request.Header.Set(name, value)
	}
	request.Header.Set("Webhook-Id", id)
	request.Header.Set("Webhook-Timestamp", now)
	request.Header.Set("Webhook-Signature", "v1,"+base64.StdEncoding.EncodeToString(signature.Sum(nil)))
	return request, nil
}

func signingKey(secret string) ([]byte, error) {
	key := []byte(secret)
	if encoded, ok := strings.CutPrefix(secret, "whsec_"); ok {
		var err error
		if key, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=")); err != nil {
			return nil, errors.New("the webhook's secret starts with whsec_, but the rest is not base64")
		}
	}
	if len(key) == 0 {
		return nil, errors.New("the webhook needs a secret to sign with")
	}
	return key, nil
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, longestRetryAfter)
	}
	if at, err := http.ParseTime(header); err == nil {
		return min(time.Until(at), longestRetryAfter)
	}
	return 0
}

// excerpt quotes the start of an answer, unless it repeats any of the request's credentials.
func excerpt(body []byte, request *http.Request, webhook *spec.Webhook) string {
	const longest, shortestSecret = 200, 6
	private := []string{webhook.Secret, request.Header.Get("Authorization")}
	if password, ok := request.URL.User.Password(); ok {
		private = append(private, password, base64.StdEncoding.EncodeToString([]byte(request.URL.User.Username()+":"+password)))
	}
	for _, value := range webhook.Headers {
		private = append(append(private, value), strings.Fields(value)...)
	}
	for part := range strings.FieldsFuncSeq(request.URL.RequestURI(), func(r rune) bool { return strings.ContainsRune("/?&=", r) }) {
		if len(part) >= shortestSecret {
			private = append(private, part)
		}
	}
	text := strings.TrimSpace(string(body))
	for _, value := range private {
		if value != "" && strings.Contains(text, value) {
			return ""
		}
	}
	if text == "" {
		return ""
	}
	return ": " + strconv.QuoteToASCII(text[:min(len(text), longest)])
}

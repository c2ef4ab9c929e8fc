package secret

import "testing"

func TestScrub(t *testing.T) {
	for text, want := range map[string]string{
		`unknown command "postgres://ann:s3cret@db/shop"`: `unknown command "postgres://ann:xxxxx@db/shop"`,
		"postgres://ann:s3/c@ret@db/shop":                 "postgres://ann:xxxxx@db/shop",
		"postgres://db/shop?password=s3cret&port=1":       "postgres://db/shop?password=xxxxx&port=1",
		`host=db sslpassword = 'two \' words' user=ann`:   "host=db sslpassword = xxxxx user=ann",
		"https://example.org:8443/a.csv by ann@example":   "https://example.org:8443/a.csv by ann@example",
		"password authentication failed":                  "password authentication failed",
	} {
		if got := Scrub(text); got != want {
			t.Errorf("Scrub(%q) = %q, want %q", text, got, want)
		}
	}
}

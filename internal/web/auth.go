package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
)

// gate lets in those who have the token: as a bearer token, or through the cookie that signing in leaves.
type gate struct {
	token string
	// refuse shows the sign-in form.
	refuse func(w http.ResponseWriter, wrongToken bool)
}

// derived stands for the token where that might be seen: a browser sends a host's cookies to all its ports.
func derived(token, purpose string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(purpose))
	return hex.EncodeToString(mac.Sum(nil))
}

// cookie is named after the token too, so that two runners on one host do not sign each other out.
func (g gate) cookie() *http.Cookie {
	return &http.Cookie{
		Name: "pgdifflog_" + derived(g.token, "name")[:8], Value: derived(g.token, "session"),
		Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
	}
}

func (g gate) isToken(offered string) bool {
	return offered != "" && hmac.Equal([]byte(derived(offered, "check")), []byte(derived(g.token, "check")))
}

func (g gate) admits(r *http.Request) bool {
	if scheme, offered, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return g.isToken(offered)
	}
	want := g.cookie()
	got, err := r.Cookie(want.Name)
	return err == nil && g.token != "" && hmac.Equal([]byte(got.Value), []byte(want.Value))
}

func (g gate) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, 4096)
		switch offered := r.FormValue("token"); {
		case g.isToken(offered):
			g.signIn(w, r)
		case g.admits(r):
			next.ServeHTTP(w, r)
		default:
			w.Header().Set("WWW-Authenticate", "Bearer")
			g.refuse(w, offered != "")
		}
	})
}

// signIn sets the cookie and returns to the page that was asked for, with no token left in the address bar.
func (g gate) signIn(w http.ResponseWriter, r *http.Request) {
	cookie := g.cookie()
	cookie.Secure = r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
	http.SetCookie(w, cookie)
	query := r.URL.Query()
	query.Del("token")
	// One slash only: a second would name another host.
	back := "/" + strings.TrimLeft(r.URL.EscapedPath(), "/")
	if len(query) > 0 {
		back += "?" + query.Encode()
	}
	http.Redirect(w, r, back, http.StatusSeeOther)
}

//go:build tools

package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func openBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.WSURLReadTimeout(90*time.Second))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func TestFromTheJobListToARowInChromium(t *testing.T) {
	server := httptest.NewServer(siteOn(shop(t)))
	defer server.Close()
	browser := openBrowser(t)
	goes := func(code int64, steps ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		if response, err := chromedp.RunResponse(browser, steps...); err != nil || response.Status != code {
			t.Fatalf("got %+v, %v; want status %d", response, err, code)
		}
	}
	is := func(expression, want string) {
		t.Helper()
		if got, err := chromedp.Run(browser, chromedp.Evaluate[string]("String("+expression+")")); err != nil || got != want {
			t.Errorf("%s is %q, %v; want %q", expression, got, err, want)
		}
	}
	click := func(selector string) chromedp.Action[chromedp.Void] { return chromedp.Click(chromedp.CSS(selector)) }
	submit := func(field, text string) chromedp.Action[chromedp.Void] {
		return chromedp.Steps(chromedp.SendKeys(chromedp.CSS(`input[name="`+field+`"]`), text), click("button"))
	}

	goes(http.StatusUnauthorized, chromedp.Navigate(server.URL))
	is(`document.body.innerText.includes("items")`, "false")
	goes(http.StatusUnauthorized, submit("token", strings.ToUpper(token)))
	goes(http.StatusOK, submit("token", token))
	is(`document.querySelector(".chart rect.insert").getBoundingClientRect().height > 1`, "true")

	goes(http.StatusOK, click("a.last-run"))
	is("document.title", "Run 2 · pgdifflog")
	goes(http.StatusOK, click(`.diff a[href*="key.code=a"]`))
	for range 2 { // reached by its link, then by typing its key
		is(`document.querySelector("del").innerText`, "Teapot")
		is(`document.querySelector("ins").innerText`, markup)
		is(`document.querySelectorAll(".diff tbody").length`, "2")
		is(`document.querySelectorAll("script, img").length + document.title`, "0public.item · pgdifflog")
		goes(http.StatusOK, chromedp.Navigate(server.URL+"/log?table=public.item"))
		goes(http.StatusOK, submit("key.code", oddKey))
	}
}

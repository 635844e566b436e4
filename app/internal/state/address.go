package state

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

var views = []string{"open", "data", "topics", "map", "documents", "list", "new", "words", "groups", "quality", "export", "learn"}

// Navigate follows the URL's fragment. A sample, settings or a fit that it names are acted on once and taken out,
// so that a reload brings back the user's work and not the link's.
func (s *State) Navigate(address string) {
	s.Address, _ = url.ParseQuery(strings.TrimPrefix(address, "#")) // what cannot be read is left out
	s.Playing, s.lessons.address, s.lessons.failure = "", address, nil
	if s.Address.Get("view") == "" && s.Address.Has("lesson") {
		s.Address.Set("view", "learn")
	}
	if view := s.Address.Get("view"); view == "learn" {
		return
	} else if view != "" && !slices.Contains(views, view) {
		s.notify("The link names a view that Topoi does not have.")
	}
	link := maps.Clone(s.Address)
	for _, key := range append([]string{"sample", "fit"}, formKeys...) {
		s.Address.Del(key)
	}
	if len(link) == len(s.Address) {
		return
	}
	s.Set()
	if fit, err := strconv.Atoi(link.Get("fit")); err == nil && s.Overview != nil {
		s.SelectFit(fit)
	} else if link.Has("sample") {
		s.openSample(link)
	} else {
		s.takeSettings(link)
	}
}

// takeSettings passes over any that make no sense, and says so.
func (s *State) takeSettings(link url.Values) {
	for _, key := range formKeys {
		if _, err := (Form{key: link.Get(key)}).Settings(); err != nil {
			s.notify("A setting in the link was left out: " + err.Error() + ".")
		} else if link.Has(key) {
			s.Form[key] = Form{key: link.Get(key)}.text(key)
		}
	}
}

// View names the view on show: the one asked for, if what is open allows it.
func (s *State) View() string {
	switch view := s.Address.Get("view"); {
	case view == "learn":
		return view
	case s.Overview == nil:
		return "open"
	case slices.Contains(views, view):
		return view
	}
	return "topics"
}

// Number returns a parameter of the address, or 0.
func (s *State) Number(name string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(s.Address.Get(name)))
	return max(n, 0)
}

// With returns the address with parameters changed. They come as names and values; an empty value removes one.
func (s *State) With(parameters ...string) string {
	values := maps.Clone(s.Address)
	for i := 0; i < len(parameters); i += 2 {
		if values.Set(parameters[i], parameters[i+1]); parameters[i+1] == "" {
			values.Del(parameters[i])
		}
	}
	return encode(values)
}

// encode puts first the parameters that tell a reader most.
func encode(values url.Values) string {
	var parts []string
	for _, key := range []string{"sample", "view", "lesson"} {
		if values.Has(key) {
			parts = append(parts, key+"="+url.QueryEscape(values.Get(key)))
			values.Del(key)
		}
	}
	if len(values) > 0 {
		parts = append(parts, values.Encode())
	}
	return "#" + strings.Join(parts, "&")
}

// Set changes parameters of the address, without a step in the history.
func (s *State) Set(parameters ...string) { s.replace(s.With(parameters...)) }

func (s *State) replace(address string) {
	s.Address, _ = url.ParseQuery(strings.TrimPrefix(address, "#"))
	s.lessons.address = address
	s.host.ReplaceAddress(address)
}

// Link returns an address that gives someone else this fit, or "" if it is not a plain fit of a sample.
func (s *State) Link() string {
	fit := s.Fit()
	if fit == nil || s.Storage.entry.Sample == "" || !fit.Plain {
		return ""
	}
	form := Form{}
	form.follow(fit)
	values := form.values()
	values.Set("sample", s.Storage.entry.Sample)
	return encode(values)
}

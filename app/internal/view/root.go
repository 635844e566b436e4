// Package view draws the state with go-app. Users' text goes in as text nodes, or escaped.
package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/browser"
	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// page is the state, and the little that only its looks need.
type page struct {
	*state.State
	window *browser.Window
	// change runs a function on go-app's goroutine, then redraws.
	change func(func())
	// open has the panels that are unfolded, and drafts what has been typed but not yet used.
	open   map[string]bool
	drafts map[string]string
	// handlers counts those made so far, and lessonWidth is the room that a lesson has.
	handlers, lessonWidth int
}

type root struct {
	app.Compo
	p *page
}

// NewRoot returns the whole page.
func NewRoot(window *browser.Window) app.Composer {
	return &root{p: &page{State: window.State, window: window, open: map[string]bool{}, drafts: map[string]string{}}}
}

func (r *root) OnMount(ctx app.Context) {
	dispatch := func(run func()) { ctx.Dispatch(func(app.Context) { run() }) }
	r.p.change = func(change func()) { dispatch(func() { change(); r.p.Revision++ }) }
	r.p.window.Start(dispatch)
}

// Render runs at every report of progress, so all that is costly is in screen.
func (r *root) Render() app.UI {
	p := r.p
	s := &screen{p: p, Revision: p.Revision}
	if p.Task != nil && p.Task.Kind == state.Fitting && (p.View() == "topics" || p.Fit() == nil) {
		s.Forming = p.Task.Topics
	}
	place := p.View()
	for _, parameter := range []string{"lesson", "topic", "document", "word", "first", "page"} {
		place += " " + p.Address.Get(parameter)
	}
	p.window.AfterRender(p.title(), place)
	return app.Div().Body(
		p.button("Skip to the content", p.window.FocusMain).Class("skip"),
		app.Header().Body(p.masthead(), when(p.Overview != nil && p.View() != "learn", p.toolbar), p.progress()),
		s,
	)
}

func (p *page) title() string {
	switch {
	case p.View() == "learn":
		return "Learn LDA · Topoi"
	case p.View() == "open":
		return "Topoi: topic models in your browser"
	}
	return sectionOf(p.View()).label + " · " + p.Overview.Name + " · Topoi"
}

// screen is drawn again only when one of its exported fields changes.
type screen struct {
	app.Compo
	p        *page
	Revision int
	Forming  []protocol.TopicSummary
}

func (s *screen) Render() app.UI {
	p := s.p
	body := p.body(s.Forming) // first, since it may ask the worker for something
	return app.Main().TabIndex(-1).DataSet("state", p.Status()).DataSet("view", p.View()).
		Aria("busy", strconv.FormatBool(p.Waiting() || p.Revision == 0)).Body(p.messages(), p.subviews(), body)
}

func (p *page) body(forming []protocol.TopicSummary) app.UI {
	switch view := p.View(); {
	case view == "open":
		return p.start()
	case view == "learn":
		return p.learn()
	case view == "data":
		return p.data()
	case forming != nil:
		return p.forming(forming)
	case p.Fit() == nil && p.Task != nil:
		return empty("Fitting", "The topics will show here as they form.")
	case p.Fit() == nil:
		return empty("No topics yet", "Choose a number of topics, and press Fit.")
	case !p.Overview.HasCorpus && (view == "documents" || view == "list" || view == "groups"):
		return empty("This project has no documents", "Its model was streamed or imported without them. You can still explore its topics and words, and give it new documents.")
	}
	return map[string]func() app.UI{
		"topics": p.topics, "map": p.topicMap, "words": p.words, "documents": p.documents, "list": p.documentList,
		"new": p.newDocuments, "groups": p.groups, "quality": p.quality, "export": p.export,
	}[p.View()]()
}

// fitted returns the topics on show.
func (p *page) fitted() figure.Topics { return p.Fit().Topics }

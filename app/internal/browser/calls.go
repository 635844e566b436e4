package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func callback(handle func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		handle(append(arguments, app.Undefined())[0])
		return nil
	})
}

// either returns two callbacks, of which only one will be called, and once.
func either(succeed, fail func(app.Value)) (onSuccess, onFailure app.Func) {
	settle := func(handle func(app.Value)) app.Func {
		return callback(func(argument app.Value) {
			onSuccess.Release()
			onFailure.Release()
			handle(argument)
		})
	}
	onSuccess, onFailure = settle(succeed), settle(fail)
	return onSuccess, onFailure
}

// await hands a promise's outcome to the state's goroutine.
func (w *Window) await(start func() (promise app.Value), done func(app.Value, error)) {
	finish := func(value app.Value, err error) { w.later(func() { done(value, err) }) }
	onSuccess, onFailure := either(func(value app.Value) { finish(value, nil) }, func(cause app.Value) { finish(nil, errorOf(cause)) })
	if err := try(func() { start().Call("then", onSuccess, onFailure) }); err != nil {
		finish(nil, err)
	}
}

func errorOf(exception app.Value) error {
	if !exception.Truthy() {
		return errors.New("the browser refused")
	}
	return errors.New(exception.Get("message").String())
}

// try turns a JavaScript exception into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

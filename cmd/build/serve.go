package main

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

func serve(folder, port string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port, as in: make run PORT=8081", err)
	}
	fmt.Printf("Topoi is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

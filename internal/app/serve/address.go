package serve

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// Network is where a server listens, as the flags say it.
type Network struct {
	// Addr is a host and a port, either of which may be left out. No host means loopback.
	Addr string
	// LAN asks for this machine's address in the local network instead.
	LAN bool
	// TLS is nil to speak it anywhere but on loopback.
	TLS *bool
}

// IsSet reports whether any address was asked for.
func (n Network) IsSet() bool { return n.LAN || n.Addr != "" }

// DefaultPort is the port of an address that names none.
const DefaultPort = "8181"

var errNoLAN = errors.New("this machine has no address in a local network: join the players' Wi-Fi, or give one with --addr")

// virtualPrefixes begin the names of interfaces that lead to containers,
// virtual machines and tunnels, where no phone is.
var virtualPrefixes = []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni", "tun", "tap", "utun", "wg", "zt"}

// address returns the host and the port to listen on.
func (n Network) address() (string, error) {
	flag, lan := n.Addr, n.LAN
	host, port, err := net.SplitHostPort(flag)
	if err != nil {
		host, port = strings.Trim(flag, "[]"), ""
		if _, err := strconv.Atoi(flag); err == nil {
			host, port = "", flag
		}
	}
	if lan && host != "" {
		return "", fmt.Errorf("--lan chooses the host, so --addr can give only the port, as in :%s", DefaultPort)
	}
	if lan {
		address, err := lanAddress(adapters())
		if err != nil {
			return "", err
		}
		host = address.String()
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), cmp.Or(port, DefaultPort)), nil
}

// reachable returns an address to give out for one that was listened on.
func reachable(bound netip.Addr) netip.Addr {
	if !bound.IsUnspecified() {
		return bound
	}
	if address, err := lanAddress(adapters()); err == nil {
		return address
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}

// adapter is one address of a network interface that is up.
type adapter struct {
	name    string
	address netip.Addr
}

// adapters passes over what the system cannot list: that is no use either.
func adapters() []adapter {
	var found []adapter
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				found = append(found, adapter{i.Name, prefix.Addr()})
			}
		}
	}
	return found
}

// lanAddress picks the private address that a phone is likeliest to reach.
// It never picks a public one.
func lanAddress(all []adapter) (netip.Addr, error) {
	private := slices.DeleteFunc(all, func(a adapter) bool { return !a.address.IsPrivate() })
	if len(private) == 0 {
		return netip.Addr{}, errNoLAN
	}
	return slices.MinFunc(private, func(a, b adapter) int { return a.rank() - b.rank() }).address, nil
}

func (a adapter) rank() int {
	switch {
	case slices.ContainsFunc(virtualPrefixes, func(prefix string) bool { return strings.HasPrefix(a.name, prefix) }):
		return 3
	case a.address.Is6():
		return 2
	case strings.HasPrefix(a.name, "wl"): // Wi-Fi
		return 0
	}
	return 1
}

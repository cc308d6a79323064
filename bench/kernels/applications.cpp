// Small programs in the style of common GPU codes. Their constants are
// plausible, but describe nothing real.
#include <complex>

#include "launch.h"

using std::asin, std::atan2, std::cos, std::erfc, std::exp, std::log, std::pow,
    std::sin, std::sqrt;

// Black and Scholes's price of a call, over a ladder of strikes.
template <class T> struct Options {
  DEVICE static T normal(T x) { return erfc(-x / sqrt(T(2))) / 2; }
  DEVICE static T run(T u, T years) {
    const T spot = 80 + 40 * u, rate = T(0.03);
    T total = 0;
    for (int k = 0; k < 64; ++k) {
      const T strike = T(70 + k), volatility = T(0.2) + T(0.002) * T(k);
      const T width = volatility * sqrt(years);
      const T d =
          (log(spot / strike) + (rate + pow(volatility, T(2)) / 2) * years) /
          width;
      total +=
          spot * normal(d) - strike * exp(-rate * years) * normal(d - width);
    }
    return total;
  }
};

// The energy of an atom among neighbours: Lennard-Jones, and screened charges.
template <class T> struct Molecules {
  DEVICE static T run(T u, T screening) {
    T energy = 0;
    for (int k = 0; k < 128; ++k) {
      const T dx = 1 + u + T(0.01) * T(k), dy = T(0.02) * T(k % 16);
      const T r = sqrt(pow(dx, T(2)) + pow(dy, T(2)));
      energy +=
          4 * (pow(1 / r, T(12)) - pow(1 / r, T(6))) + exp(-screening * r) / r;
    }
    return energy;
  }
};

// Distances and bearings on a sphere.
template <class T> struct Routes {
  DEVICE static T run(T u, T a) {
    const T from = u - T(0.5);
    T total = 0;
    for (int k = 1; k <= 64; ++k) {
      const T to = T(0.02) * T(k) - T(0.6), east = a * T(0.03) * T(k);
      const T half_chord = pow(sin((to - from) / 2), T(2)) +
                           cos(from) * cos(to) * pow(sin(east / 2), T(2));
      total += 2 * asin(sqrt(half_chord)) +
               atan2(sin(east) * cos(to),
                     cos(from) * sin(to) - sin(from) * cos(to) * cos(east));
    }
    return total;
  }
};

// A ring of reactions with Arrhenius rates. Its state fills the registers.
template <class T> struct Kinetics {
  static constexpr int kSpecies = 40;
  DEVICE static T run(T u, T a) {
    T amount[kSpecies], heat = 900 + 600 * u;
#pragma unroll
    for (int k = 0; k < kSpecies; ++k)
      amount[k] = a / T(k + 1);
#pragma nounroll
    for (int step = 0; step < 8; ++step) {
      T released = 0;
#pragma unroll
      for (int k = 0; k < kSpecies; ++k) {
        const T rate = T(0.01) * exp(-T(500 + 40 * k) / heat) *
                       (k % 8 ? 1 : pow(heat, T(0.11) + T(0.01) * T(k)));
        const T flow = rate * amount[k] * amount[(k + 7) % kSpecies];
        amount[k] -= flow;
        amount[(k + 1) % kSpecies] += flow;
        released += flow;
      }
      heat += 20 * log(1 + released);
    }
    return heat + amount[kSpecies - 1];
  }
};

// An orbit in spherical coordinates, by Runge and Kutta's method. Its force is
// a large function that is called four times.
template <class T> struct Orbits {
  DEVICE static void slope(const T *y, T spin, T *out) {
    const T r = y[0], angle = y[1];
    const T spread = pow(r, T(2)) + pow(spin * cos(angle), T(2));
    const T drag = T(0.01) * exp(-r / 4) * pow(r, T(-1.1));
    out[0] = y[3];
    out[1] = y[4] / spread;
    out[2] = y[5] / (spread * pow(sin(angle), T(2)));
    out[3] = (pow(y[4], T(2)) + pow(y[5] / sin(angle), T(2))) / pow(r, T(3)) -
             r * pow(spread, T(-1.5)) - drag * y[3];
    out[4] = pow(y[5], T(2)) * cos(angle) / (spread * pow(sin(angle), T(3))) +
             T(0.01) * sin(2 * y[2]);
    out[5] = -drag * y[5];
  }
  DEVICE static T run(T u, T spin) {
    const T h = T(0.1);
    T y[6] = {6 + 4 * u, 1 + u / 2, 0, 0, T(0.3), T(2.5)};
    for (int step = 0; step < 16; ++step) {
      T k1[6], k2[6], k3[6], k4[6], trial[6];
      slope(y, spin, k1);
      for (int i = 0; i < 6; ++i)
        trial[i] = y[i] + h / 2 * k1[i];
      slope(trial, spin, k2);
      for (int i = 0; i < 6; ++i)
        trial[i] = y[i] + h / 2 * k2[i];
      slope(trial, spin, k3);
      for (int i = 0; i < 6; ++i)
        trial[i] = y[i] + h * k3[i];
      slope(trial, spin, k4);
      for (int i = 0; i < 6; ++i)
        y[i] += h / 6 * (k1[i] + 2 * (k2[i] + k3[i]) + k4[i]);
    }
    return y[0] + y[1] + y[2];
  }
};

// The reflectivity of a stack of films, by Parratt's recursion.
template <class T> struct Films {
  using Z = std::complex<T>;
  DEVICE static T run(T u, T thickness) {
    const T q2 = pow(T(0.5) + u, T(2));
    Z below = sqrt(Z(q2 - T(0.2), T(0.001))), r = 0;
    for (int k = 0; k < 32; ++k) {
      const Z above = sqrt(Z(q2 - T(0.005) * T(k % 7), T(0.001)));
      const Z fresnel = (above - below) / (above + below);
      const Z delayed = r * exp(Z(0, 2 * thickness) * below);
      r = (fresnel + delayed) / (T(1) + fresnel * delayed);
      below = above;
    }
    return abs(r);
  }
};

int main() {
  measure_both<Options>("Option prices");
  measure_both<Molecules>("Molecular energies");
  measure_both<Routes>("Routes on a sphere");
  measure_both<Kinetics>("Chemical kinetics");
  measure_both<Orbits>("Orbits");
  measure_both<Films>("Thin films");
}

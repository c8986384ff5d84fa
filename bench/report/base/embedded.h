/* The text of the files in style/ and of scripts/charts.gnuplot. build.cmake defines these. */
#pragma once

extern const char embedded_chart_css[];
extern const char embedded_page_css[];
extern const char embedded_page_js[];
extern const char embedded_charts_gnuplot[];

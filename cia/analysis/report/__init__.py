"""From runs to a report: results → arms → rows → tables, figures and a page."""

"""Tech support, on a table of faults or on a company's own cases."""

from cia.envs.tech_support.cases import ServiceCases
from cia.envs.tech_support.env import TechSupport

__all__ = ["ServiceCases", "TechSupport"]

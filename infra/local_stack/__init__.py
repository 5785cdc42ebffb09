"""Temporal, PostgreSQL and MinIO, installed and run for one home, so that Fairy needs nothing but Python."""

from infra.local_stack.child import ChildProcess
from infra.local_stack.stack import LocalStack, StackAlreadyRunning, is_provisioned, record_stores, refuse_unused_home

__all__ = ["ChildProcess", "LocalStack", "StackAlreadyRunning", "is_provisioned", "record_stores", "refuse_unused_home"]

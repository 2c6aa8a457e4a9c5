files: ["*.java", "*.kt"]
manifests:
  pom.xml: 'springframework|\.persistence|hibernate'
  build.gradle: 'springframework|spring-boot|\.persistence|hibernate'
  build.gradle.kts: 'springframework|spring[-.]boot|\.persistence|hibernate'
bypasses:
  - '@Modifying\b'
  - '\b(createNativeQuery|executeUpdate|batchUpdate|deleteAllInBatch|deleteAllByIdInBatch|deleteInBatch|createCriteriaUpdate|createCriteriaDelete|openStatelessSession)\b'
  - '\bnativeQuery ?= ?true\b'
  - '\b(jdbc|jdbcTemplate|namedParameterJdbcTemplate)\.(update|execute)\b'
lanes:
  cruft: |
    In Spring: beans that nothing injects, repository methods that nothing calls, properties that nothing reads, and starters or dependencies that nothing needs. Handlers, listeners and scheduled methods are called by the framework.
  test-quality: |
    In JUnit and Spring: a test that only verifies its own mocks; any() where the argument is the point; a @Transactional test that never flushes, and so hides a constraint or a lazy load; @SpringBootTest where a slice or a plain object would do; try and catch for assertThrows; sleeping for a result; copies that @ParameterizedTest would fold.
  idioms: |
    In Spring and JPA: field injection for constructor injection; @Transactional, @Async or @Cacheable on a private or self-called method; N+1 for want of a fetch join or entity graph; eager collections; an entity as a request or response; findAll filtered in memory; an enum stored by ordinal; scattered @Value for @ConfigurationProperties; hand-made paging, auditing or exception mapping.
  data-validation: |
    In JPA, bulk and native statements and JDBC skip Bean Validation, entity callbacks, @Version and cascades, and leave the persistence context stale. Constraints on a request body hold only with @Valid, on nested objects too. Check that nullable = false, length and unique have their @NotNull, @Size and a handled violation; that a foreign key's cascade or orphanRemoval is deliberate; that money is BigDecimal with a scale; and that numbers have bounds.
  security: |
    In Spring: a handler that no request matcher or @PreAuthorize covers; permitAll, and the order of matchers; disabled CSRF; an entity bound from the request; findById without its owner; concatenated JPQL, SQL or SpEL; sort or filter fields taken from the request; exposed actuator or Data REST endpoints.

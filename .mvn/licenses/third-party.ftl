The libraries that come with dataless, and their licences. The build writes this file from their
Maven descriptions. A folder beside it holds the licence and notice files that a library carries
itself, and texts/ holds the licences in full. Where a library offers a choice, dataless takes
Apache, or else Eclipse or CDDL. Each library's source is at the address given.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.name!library.artifactId} (${library.groupId}:${library.artifactId}:${library.version})
<#if library.organization?? && library.organization.name??>
  By ${library.organization.name}
<#elseif library.developers?has_content>
  By <#list library.developers as developer>${developer.name!developer.id!""}<#sep>, </#list>
</#if>
  Source: ${(library.scm.url)!library.url!"Maven Central"}
<#list library.licenses as licence>
  Licence: ${licence.name!""} ${licence.url!""}
</#list>
</#list>
